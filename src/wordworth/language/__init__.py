"""What is known of a language: its stems, its unfit words, and how naturally words follow."""
