"""Typer commands and their terminal views. No analysis lives here."""
