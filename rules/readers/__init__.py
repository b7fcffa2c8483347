"""Reading what people paste: hoards, tables, gear, spells, levels and months."""
