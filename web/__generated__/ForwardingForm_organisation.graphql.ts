/**
 * @generated SignedSource<<1577ed5aa792516ede15e2ba5e9628e6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ForwardingForm_organisation$data = {
  readonly forwarding: {
    readonly address: string | null | undefined;
    readonly isEnabled: boolean;
  } | null | undefined;
  readonly id: string;
  readonly " $fragmentType": "ForwardingForm_organisation";
};
export type ForwardingForm_organisation$key = {
  readonly " $data"?: ForwardingForm_organisation$data;
  readonly " $fragmentSpreads": FragmentRefs<"ForwardingForm_organisation">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ForwardingForm_organisation",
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
      "concreteType": "NotificationForwarding",
      "kind": "LinkedField",
      "name": "forwarding",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isEnabled",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "address",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Organisation",
  "abstractKey": null
};

(node as any).hash = "91bd91441f4e8ee752b7140d528d4ffc";

export default node;
