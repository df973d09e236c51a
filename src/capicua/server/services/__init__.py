"""What the server does, apart from how it is asked. The API and the pages both call these."""
