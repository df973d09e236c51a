"""Why a move is good, as a fact about the position. It loads neither NumPy nor the kernel."""
