export const NO_NOTES_WARNING = 'No notes were found, so the tempo, metre and key were not heard.';

export const LOUD_WITHOUT_NOTES_WARNING =
  'The audio is loud, but no pitch was heard in it. It may be noise, drums or a heavily distorted sound.';
