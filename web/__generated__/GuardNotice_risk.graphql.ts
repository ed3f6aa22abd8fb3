/**
 * @generated SignedSource<<ed8e0b8a9f4a621bdb4fd40674ad0ee1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type GuardNotice_risk$data = {
  readonly id: string;
  readonly isGuarded: boolean;
  readonly isWithheld: boolean;
  readonly person: {
    readonly name: string;
    readonly vipProfile: {
      readonly id: string;
      readonly isOwn: boolean;
    } | null | undefined;
  } | null | undefined;
  readonly " $fragmentType": "GuardNotice_risk";
};
export type GuardNotice_risk$key = {
  readonly " $data"?: GuardNotice_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"GuardNotice_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "GuardNotice_risk",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isGuarded",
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
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "person",
      "plural": false,
      "selections": [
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
          "concreteType": "VipProfile",
          "kind": "LinkedField",
          "name": "vipProfile",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isOwn",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "bfee254600c30581972cd50b3b7de397";

export default node;
