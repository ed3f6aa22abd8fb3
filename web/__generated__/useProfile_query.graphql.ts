/**
 * @generated SignedSource<<23c3340d1252716c29172985b61f3151>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type useProfile_query$data = {
  readonly person: {
    readonly company: {
      readonly uuid: string;
    } | null | undefined;
    readonly name: string;
    readonly uuid: string;
    readonly vipProfile: {
      readonly isOwn: boolean;
    } | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"PersonHeader_person">;
  } | null | undefined;
  readonly " $fragmentType": "useProfile_query";
};
export type useProfile_query$key = {
  readonly " $data"?: useProfile_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"useProfile_query">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [
    {
      "kind": "RootArgument",
      "name": "personUuid"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "useProfile_query",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Variable",
          "name": "uuid",
          "variableName": "personUuid"
        }
      ],
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "person",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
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
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "company",
          "plural": false,
          "selections": [
            (v0/*:: as any*/)
          ],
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
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isOwn",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "PersonHeader_person"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};
})();

(node as any).hash = "4e20767b41421f0a4268c1999c91ae14";

export default node;
