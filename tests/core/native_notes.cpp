// Reads mono 44.1 kHz floats and prints the native build's notes, to compare with the WASM's.

#include <iostream>
#include <vector>

#include "models/built_in.hpp"
#include "notes/transcriber.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an abort fails the test that runs this.
int main() {
  using namespace eigennote;
  const auto print = [](const std::vector<Note>& notes) {
    for (const Note& note : notes) {
      std::cout << note.startSeconds << ' ' << note.endSeconds << ' ' << note.pitch << ' '
                << note.velocity << '\n';
    }
  };
  Transcriber transcriber({44100, 1}, getBuiltInDictionary(), getBuiltInDecoder());
  Rows chunk(1, 4096);
  while (std::cin) {
    std::cin.read(reinterpret_cast<char*>(chunk.data()), chunk.size() * Index{sizeof(float)});
    print(transcriber.push(chunk.leftCols(std::cin.gcount() / Index{sizeof(float)})));
  }
  print(transcriber.flush());
}
