import { Textarea } from '@chakra-ui/react';
import type { KeyboardEvent, ReactNode } from 'react';

interface CommentBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onSend: () => void;
}

/** Enter sends, and Shift+Enter starts a new line. */
export function CommentBox({ label, value, onChange, onSend }: CommentBoxProps): ReactNode {
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onSend();
  };
  return (
    <Textarea
      size="sm"
      rows={3}
      autoFocus
      aria-label={label}
      placeholder={`${label}. Shift+Enter starts a new line.`}
      maxLength={65_000}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={sendOnEnter}
    />
  );
}
