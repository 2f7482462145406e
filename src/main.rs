fn main() -> impl std::process::Termination {
    pentacade::main()
}
