#include <iostream>

#include "number_guesser/number_guesser.hpp"

int main() { std::cout << number_guesser::NumberGuesser::render_line(1, 3) << '\n'; }
