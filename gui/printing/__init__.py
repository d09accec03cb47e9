"""The print dialog: a preview of the real pages, saving as PDF, and the printer."""
