/**
 * @generated SignedSource<<bd276fdca8895192c1d4423fb8376126>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type MfaRequirement_company$data = {
  readonly id: string;
  readonly isMfaRequired: boolean;
  readonly name: string;
  readonly " $fragmentType": "MfaRequirement_company";
};
export type MfaRequirement_company$key = {
  readonly " $data"?: MfaRequirement_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"MfaRequirement_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MfaRequirement_company",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMfaRequired",
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "bf0381097762dd1dfe180f0053176d96";

export default node;
