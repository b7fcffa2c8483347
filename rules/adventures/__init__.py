"""Reading a published adventure, or a generator's dungeon, into levels and keyed rooms."""
