"""Encounters: the fight, its log and its pages."""
