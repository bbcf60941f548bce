statement
statement --lang ko
