import { createToaster, Icon, Portal, Toast, Toaster } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const toaster = createToaster({ placement: 'top', max: 4 });

// Deferred, because the toaster renders synchronously and may be called while React is at work.
export function toastSuccess(title = 'Success!'): void {
  queueMicrotask(() => toaster.create({ title, type: 'success', duration: 2500 }));
}

export function toastError(title: string, description?: string, duration = 5000): void {
  queueMicrotask(() => toaster.create({ title, description, type: 'error', duration }));
}

export function toastWarning(title: string): void {
  queueMicrotask(() => toaster.create({ title, type: 'warning', duration: 3000 }));
}

function Mark({ type }: { type?: string }): ReactNode {
  if (type === 'error') return <Icon as={CircleAlert} size="md" color="critical.fg" />;
  if (type === 'warning') return <Icon as={TriangleAlert} size="md" color="high.fg" />;
  return <Icon as={CircleCheck} size="md" color="low.fg" />;
}

export function Toasts(): ReactNode {
  return (
    <Portal>
      <Toaster toaster={toaster}>
        {({ title, description, type }) => (
          <Toast.Root
            width="sm"
            css={{ '&[data-type]': { bg: 'bg.panel', color: 'fg' } }}
            borderWidth="1px"
            borderColor="border.emphasized"
          >
            <Mark type={type} />
            <div>
              <Toast.Title>{title}</Toast.Title>
              {description && <Toast.Description display="block">{description}</Toast.Description>}
            </div>
            <Toast.CloseTrigger />
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
