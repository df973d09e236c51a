"""What we say, in each language, on the site and in the terminal."""
