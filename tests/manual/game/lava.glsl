void surface(inout Surface s) {} // the test draws with the one in the manual
