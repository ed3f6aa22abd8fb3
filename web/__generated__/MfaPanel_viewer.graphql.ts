/**
 * @generated SignedSource<<4ef179f2f06eb5d9bc5c92144d484cc0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type MfaPanel_viewer$data = {
  readonly isMfaEnabled: boolean;
  readonly isMfaRequired: boolean;
  readonly passwordUpdatedAt: string | null | undefined;
  readonly recoveryCodeCount: number | null | undefined;
  readonly " $fragmentType": "MfaPanel_viewer";
};
export type MfaPanel_viewer$key = {
  readonly " $data"?: MfaPanel_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"MfaPanel_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MfaPanel_viewer",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMfaEnabled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMfaRequired",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "recoveryCodeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "passwordUpdatedAt",
      "storageKey": null
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "c259600bca6097f3700cc1ee6fb9b8e6";

export default node;
