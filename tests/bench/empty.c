// The baseline for launching.
int main(void) { return 0; }
