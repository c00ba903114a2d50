"""Ring Miners: fly round a planet's ring, and gather the ore that your secret buyer wants."""
