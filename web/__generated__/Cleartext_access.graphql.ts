/**
 * @generated SignedSource<<1f93870d8df81acce939889c09414c25>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Cleartext_access$data = {
  readonly hasSecrets: boolean;
  readonly obstacle: string | null | undefined;
  readonly " $fragmentType": "Cleartext_access";
};
export type Cleartext_access$key = {
  readonly " $data"?: Cleartext_access$data;
  readonly " $fragmentSpreads": FragmentRefs<"Cleartext_access">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Cleartext_access",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hasSecrets",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "obstacle",
      "storageKey": null
    }
  ],
  "type": "CleartextAccess",
  "abstractKey": null
};

(node as any).hash = "2637e096addc763fae00a8c6cd1d2dff";

export default node;
