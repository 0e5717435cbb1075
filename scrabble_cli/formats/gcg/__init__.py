"""GCG, the game record that tournament programs exchange."""
