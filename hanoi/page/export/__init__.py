"""Taking things away: the moves as text, pictures, and the page on paper."""
