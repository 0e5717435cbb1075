"""The interactive table: what each typed line does, its preview, its clock and its screen."""
