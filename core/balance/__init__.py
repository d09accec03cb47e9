"""The one check that nothing is made or lost by a merge, a reversal or going back."""
