fn main() -> std::process::ExitCode {
    statewalk::cli::main()
}
