"""The fifth-edition d20 roll, which every check and task makes."""
