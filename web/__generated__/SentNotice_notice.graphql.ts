/**
 * @generated SignedSource<<8fea4ecbff1ef10665651344e173d211>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type MailStatus = "FAILED" | "HELD" | "QUEUED" | "SENT";
import type { FragmentRefs } from "relay-runtime";
export type SentNotice_notice$data = {
  readonly body: string;
  readonly error: string | null | undefined;
  readonly recipient: string;
  readonly sentAt: string | null | undefined;
  readonly status: MailStatus;
  readonly subject: string;
  readonly " $fragmentType": "SentNotice_notice";
};
export type SentNotice_notice$key = {
  readonly " $data"?: SentNotice_notice$data;
  readonly " $fragmentSpreads": FragmentRefs<"SentNotice_notice">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SentNotice_notice",
  "selections": [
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
      "name": "status",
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
      "name": "sentAt",
      "storageKey": null
    }
  ],
  "type": "TakedownNotice",
  "abstractKey": null
};

(node as any).hash = "1cd09b6f8388185b496d3ca0d912d694";

export default node;
