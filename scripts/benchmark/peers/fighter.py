"""A small character for dungeon-sheets to print."""

dungeonsheets_version = "0.19.0"
name = "Tamsin Reed"
classes = ["Fighter"]
levels = [3]
subclasses = ["Champion"]
background = "Outlander"
race = "Human"
hp_max = 25
strength, dexterity, constitution, intelligence, wisdom, charisma = 15, 14, 13, 9, 12, 10
skill_proficiencies = ("acrobatics", "insight")
feature_choices = ("Dueling",)
weapons = ("spear", "shortbow")
armor = "scale mail"
shield = "shield"
equipment = "A tent, a tinderbox and a week of oats."
