// Copies definitions and files from another game, such as the shelf, with all that they need.
//
// Nothing is copied that the game has already: a file with the same bytes, a definition with the
// same name and content, a counter with the same name, or whatever has been borrowed before,
// however it has been changed since. The project's borrowed.xml lists those. A name, a colour or a
// file's name that is taken gives way to a fresh one.
//
// The changes belong to the step that is under way, and are not settled. NULL means that the XML
// cannot be changed or that memory ran out; the step should then be cancelled.
#pragma once

#include "editor/document/document.h"

// Takes a child of the lender's <game>, and gives the document's own, whose name may differ.
Tag *borrow_definition(Document *document, Document *lender, Tag *definition);
// The same for a file, by its path from the game's folder. See document_path_for.
const char *borrow_file(Document *document, Document *lender, const char *file);

// The lender's definitions of an element, or with NULL all, that borrowing would have to copy.
Tags borrow_lacking(Document *document, Document *lender, const char *element);
// For each of the lender's definitions, in order, the document's copy or NULL.
Tags borrowed_definitions(Document *document, Document *lender);
// What borrowing would give without copying anything, or NULL.
Tag *borrowed_definition(Document *document, Document *lender, Tag *definition);
const char *borrowed_file(Document *document, Document *lender, const char *file);
