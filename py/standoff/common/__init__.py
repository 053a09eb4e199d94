"""What several games use: the stock armory, layouts, counted rounds and first aid."""
