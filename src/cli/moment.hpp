// When the user asked for something. That decides which flags are taken, and how a reply is worded.
#pragma once

namespace number_guesser {

/// On the command line, or at a prompt.
enum class Moment { at_launch, during_game };

}  // namespace number_guesser
