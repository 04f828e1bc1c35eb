"""simcore"""
