statement
statement --problem 15644 --lang ko
