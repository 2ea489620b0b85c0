from numberplay.family.path.prizes import Hat, RarePotion

STRUCTS = [Hat, RarePotion]
