# Windows finds a program in the current folder, so its messages differ.
judge -- example.in
judge -- ../sources/main.py
