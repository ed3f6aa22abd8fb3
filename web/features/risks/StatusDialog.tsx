import { Button, Field, Input, Stack, Text, Textarea } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import type { Status } from '../../ui/badges';
import { Modal } from '../../ui/dialogs';
import { countOf, fromDateInput, toDateInput } from '../../ui/format';

export interface StatusChange {
  status: Status;
  resolvedComment?: string;
  ignoredUntil?: string | null;
}

interface StatusDialogProps {
  status: 'RESOLVED' | 'IGNORED';
  count: number;
  notice?: string;
  onConfirm: (change: StatusChange) => void;
  onClose: () => void;
}

/** Asks for what goes with a status: how it was resolved, or until when to ignore it. */
export function StatusDialog({
  status,
  count,
  notice,
  onConfirm,
  onClose,
}: StatusDialogProps): ReactNode {
  const [answer, setAnswer] = useState('');
  const [today] = useState(() => toDateInput(new Date().toISOString()));
  const comment = useRef<HTMLTextAreaElement>(null);
  const subject = count === 1 ? 'risk' : countOf(count, 'risk');
  const confirm = (change: Omit<StatusChange, 'status'>): void => {
    onClose();
    onConfirm({ status, ...change });
  };

  if (status === 'IGNORED') {
    const footer = (
      <Button
        size="sm"
        colorPalette="brand"
        disabled={answer < today}
        onClick={() => confirm({ ignoredUntil: fromDateInput(answer) })}
      >
        Ignore
      </Button>
    );
    return (
      <Modal size="sm" title={`Ignore ${subject} for a time?`} onClose={onClose} footer={footer}>
        <Field.Root>
          <Field.Label>Ignore until</Field.Label>
          <Input
            type="date"
            size="sm"
            min={today}
            max="9999-12-31"
            value={answer}
            onChange={(event) => setAnswer(event.target.value)}
          />
          <Field.HelperText>After this day it reopens by itself.</Field.HelperText>
        </Field.Root>
      </Modal>
    );
  }
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={() => confirm({})}>
        Skip
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        onClick={() => confirm({ resolvedComment: answer.trim() })}
      >
        Resolve
      </Button>
    </>
  );
  return (
    <Modal
      size="sm"
      title={`Resolve ${subject}?`}
      onClose={onClose}
      footer={footer}
      initialFocusEl={() => comment.current}
    >
      <Stack gap="4">
        {notice && <Text>{notice}</Text>}
        <Field.Root>
          <Field.Label>How was it fixed?</Field.Label>
          <Textarea
            ref={comment}
            size="sm"
            rows={3}
            maxLength={65_000}
            value={answer}
            onChange={(event) => setAnswer(event.target.value)}
          />
          <Field.HelperText>
            Skip resolves it with no comment. If a later scan finds it again, it reopens.
          </Field.HelperText>
        </Field.Root>
      </Stack>
    </Modal>
  );
}
