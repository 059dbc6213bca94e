"""What Spook costs: time, memory and counted work."""
