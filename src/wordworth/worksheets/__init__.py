"""Choosing a worksheet's words, and printing the sheet."""
