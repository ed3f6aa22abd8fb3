/**
 * @generated SignedSource<<2a8a01693e4bee1b7986b563b37c7183>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipLoginLinkInput = {
  personId?: string | null | undefined;
  userId: string;
};
export type UserActionsMakeVipMutation$variables = {
  input: VipLoginLinkInput;
};
export type UserActionsMakeVipMutation$data = {
  readonly vipLoginLink: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsMakeVipMutation = {
  response: UserActionsMakeVipMutation$data;
  variables: UserActionsMakeVipMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "VipProfilePayload",
    "kind": "LinkedField",
    "name": "vipLoginLink",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "UserActionsMakeVipMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsMakeVipMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "37dea13e8390335afd584acd83bf1c1d",
    "id": null,
    "metadata": {},
    "name": "UserActionsMakeVipMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsMakeVipMutation(\n  $input: VipLoginLinkInput!\n) {\n  vipLoginLink(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "471a991f33ee859dd3b6761cddfaf70f";

export default node;
