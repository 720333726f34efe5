// The pages, a line each: its constant in `Page`, its folder in `pages/`, which is also its name in
// a link, and the piece of the release that holds its code. Each further piece would double the
// files that pieces share, so some pages pair up.
//
// The grammar of links, the shell's doors and the builder each read this with a macro of their own.
pages! {
    PLAY: play in main, widget = true, menu = true;
    PUZZLE: puzzle in puzzle, widget = true, menu = true;
    MISSIONS: missions in learn, widget = false, menu = true;
    LEARN: learn in learn, widget = true, menu = true;
    TABLE: table in table, widget = true, menu = true;
    NIM: nim in nim, widget = false, menu = true;
    JUDGE: judge in extras, widget = false, menu = false;
}
