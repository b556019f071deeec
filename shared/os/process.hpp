#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace blueline {

/// Call it first in main. It connects the standard streams to the terminal, if there is one, and gives the arguments
/// after the program's name, in UTF-8.
std::vector<std::string> begin_program(int argc, char** argv);

/// In UTF-8; empty if it is not set.
std::string environment_variable(const char* name);

/// The folder that this program is in.
std::filesystem::path program_folder();
std::string machine_name();

/// Whether this process was given a desktop to open windows on.
bool has_display();

/// Writes a line to standard error. If that is full or closed the line is lost, and the program goes on.
void print_error_line(const std::string& line);

bool errors_go_to_terminal();
/// Whether standard error leads nowhere, as when a program is started from its icon.
bool errors_go_unseen();

/// The most memory that this process has had resident.
double peak_memory_mb();

/// From now on an interrupt, a hang-up or a request to terminate only makes `stop_requested` true.
void catch_stop_signals();
bool stop_requested();

/// What a user would type to stop a process.
std::string stop_command(int process_id);

}  // namespace blueline
