"""Builds the folder of public recordings that hearing is fitted and measured on."""
