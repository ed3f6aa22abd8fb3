/**
 * @generated SignedSource<<d6b9e92d57c4504f7ba0f71f4453367c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Conversation_message$data = {
  readonly authorName: string | null | undefined;
  readonly body: string;
  readonly createdAt: string;
  readonly isByStaff: boolean;
  readonly isByViewer: boolean;
  readonly isNotice: boolean;
  readonly " $fragmentType": "Conversation_message";
};
export type Conversation_message$key = {
  readonly " $data"?: Conversation_message$data;
  readonly " $fragmentSpreads": FragmentRefs<"Conversation_message">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Conversation_message",
  "selections": [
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
      "name": "authorName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isByStaff",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isByViewer",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isNotice",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    }
  ],
  "type": "VipMessage",
  "abstractKey": null
};

(node as any).hash = "66c28ae250e6577af839595bc94ee4cf";

export default node;
