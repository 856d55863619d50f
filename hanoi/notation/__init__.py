"""What people type, and what it means: numbers, steps, positions and puzzles."""
