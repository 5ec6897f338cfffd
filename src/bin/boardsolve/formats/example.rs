//! The text around a board in a pasted example or in source code.

use crate::input::{Input, is_line_end};
use anyhow::Result;

/// Bounds the lookahead, so that an endless line is rejected too.
const MAX_PREFIX_LENGTH: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// A board follows.
    Input,
    Output,
    Prose,
}

const LABELS: [(&str, Label); 6] = [
    ("input", Label::Input),
    ("output", Label::Output),
    ("example", Label::Input),
    ("explanation", Label::Prose),
    ("constraints", Label::Prose),
    ("note", Label::Prose),
];

/// Whether `word` is next, in either case. It reads no further than the first difference.
#[inline]
fn is_at_word(input: &mut Input<'_, '_>, word: &str) -> Result<bool> {
    for (offset, letter) in word.bytes().enumerate() {
        if input.peek_byte(offset)?.is_none_or(|byte| byte.to_ascii_lowercase() != letter) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Finds a label at the cursor, such as `Input:` or `Example 2:`, and its length.
#[inline]
fn peek_label(input: &mut Input<'_, '_>) -> Result<Option<(Label, usize)>> {
    for (word, label) in LABELS {
        if !is_at_word(input, word)? {
            continue;
        }
        let end = find_end(input, word.len(), |byte| byte == b' ' || byte.is_ascii_digit())?;
        return Ok((input.peek_byte(end)? == Some(b':')).then_some((label, end + 1)));
    }
    Ok(None)
}

#[inline]
pub fn is_at_label(input: &mut Input<'_, '_>) -> Result<bool> {
    // A shortcut for almost every row.
    if let [b'X' | b'O', b'X' | b'O' | b' ', ..] = input.get_buffered() {
        return Ok(false);
    }
    Ok(peek_label(input)?.is_some())
}

/// The first offset from `start` on whose byte does not satisfy `predicate`.
fn find_end(
    input: &mut Input<'_, '_>,
    start: usize,
    predicate: impl Fn(u8) -> bool,
) -> Result<usize> {
    let mut offset = start;
    while offset < MAX_PREFIX_LENGTH && input.peek_byte(offset)?.is_some_and(&predicate) {
        offset += 1;
    }
    Ok(offset)
}

/// Skips labels, expected outputs, prose and declarations. Returns the next board's first
/// character.
pub fn skip_to_board(input: &mut Input<'_, '_>) -> Result<Option<char>> {
    loop {
        let next = input.skip_whitespace()?;
        // Go's `[][]byte` is a type, not two empty boards.
        if is_at_word(input, "[][]byte")? {
            input.consume_ascii("[][]byte".len());
            continue;
        }
        if matches!(next, None | Some('[' | '{')) {
            return Ok(next);
        }
        if let Some((label, length)) = peek_label(input)? {
            input.consume_ascii(length);
            match label {
                Label::Input => {}
                Label::Output if matches!(input.skip_whitespace()?, Some('[' | '{')) => {
                    skip_list(input)?
                }
                Label::Output | Label::Prose => skip_prose(input)?,
            }
        } else if !skip_declaration(input)? {
            return Ok(next);
        }
    }
}

fn skip_list(input: &mut Input<'_, '_>) -> Result<()> {
    let (start, mut depth) = (input.position, 0_u64);
    while let Some(bracket) =
        input.skip_while(|character| !"[]{}:".contains(character))?.filter(|&c| c != ':')
    {
        input.consume(bracket);
        depth = if "[{".contains(bracket) { depth + 1 } else { depth - 1 };
        if depth == 0 {
            return skip_list_suffix(input);
        }
    }
    // Otherwise the boards after it would be skipped too.
    Err(start.make_error("this output list is not closed"))
}

/// Skips to the next `Input:`, which in the middle of a line must have that capital.
fn skip_prose(input: &mut Input<'_, '_>) -> Result<()> {
    let mut is_line_start = false;
    while let Some(character) = input.peek()? {
        if (character == 'I' || is_line_start && character == 'i') && peek_label(input)?.is_some() {
            break;
        }
        is_line_start = is_line_end(character) || is_line_start && character.is_whitespace();
        input.consume(character);
    }
    Ok(())
}

/// Skips one part of a declaration, if there is one: all up to an `=` and any number after it, as
/// in `n = 3,`, or else a constructor, such as `new char[][]` or `np.array(`.
fn skip_declaration(input: &mut Input<'_, '_>) -> Result<bool> {
    let end =
        find_end(input, 0, |byte| byte != b'=' && (byte == b'\t' || !byte.is_ascii_control()))?;
    let prefix = &input.get_buffered()[..end];
    let name_length = prefix
        .iter()
        .take_while(|&&byte| byte.is_ascii_alphabetic() || b" .".contains(&byte))
        .count();
    let constructor_length = match &prefix[name_length..] {
        [b'(', ..] => name_length + 1,
        rest => name_length + 2 * rest.chunks(2).take_while(|pair| pair == b"[]").count(),
    };
    let is_constructor = constructor_length > name_length
        && matches!(prefix[constructor_length..].trim_ascii_start(), [] | [b'[' | b'{', ..]);
    if is_constructor {
        input.consume_ascii(constructor_length);
    } else if input.peek_byte(end)? == Some(b'=') {
        input.skip_while(|character| character != '=')?;
        input.consume('=');
        if input.read_number()?.is_some() {
            input.skip_while(|character| ",;".contains(character))?;
        }
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Skips what may follow a list: `;`, `,`, or a constructor's `, dtype='<U1')`.
pub fn skip_list_suffix(input: &mut Input<'_, '_>) -> Result<()> {
    let is_punctuation = |character: char| ",;)".contains(character) || character.is_whitespace();
    if input.skip_while(is_punctuation)? == Some('d') {
        let end = find_end(input, 0, |byte| byte.is_ascii_graphic() && byte != b')')?;
        if input.get_buffered().starts_with(b"dtype=") && input.peek_byte(end)? == Some(b')') {
            input.consume_ascii(end);
            input.skip_while(is_punctuation)?;
        }
    }
    Ok(())
}
