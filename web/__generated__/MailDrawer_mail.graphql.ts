/**
 * @generated SignedSource<<fca637a2062ff19b01b2255283d29c04>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type MailStatus = "FAILED" | "HELD" | "QUEUED" | "SENT";
import type { FragmentRefs } from "relay-runtime";
export type MailDrawer_mail$data = {
  readonly attempts: number;
  readonly body: string | null | undefined;
  readonly createdAt: string;
  readonly error: string | null | undefined;
  readonly id: string;
  readonly isWithheld: boolean;
  readonly recipient: string;
  readonly sentAt: string | null | undefined;
  readonly status: MailStatus;
  readonly subject: string;
  readonly " $fragmentType": "MailDrawer_mail";
};
export type MailDrawer_mail$key = {
  readonly " $data"?: MailDrawer_mail$data;
  readonly " $fragmentSpreads": FragmentRefs<"MailDrawer_mail">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MailDrawer_mail",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "recipient",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "subject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "body",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isWithheld",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "attempts",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "error",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sentAt",
      "storageKey": null
    }
  ],
  "type": "Mail",
  "abstractKey": null
};

(node as any).hash = "4fa4ddb6dc6611cb930d07a89e69214c";

export default node;
