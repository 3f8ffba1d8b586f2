"""`search`: the steps that hold a text, touched a file or ran a command."""
