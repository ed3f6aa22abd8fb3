/**
 * @generated SignedSource<<67fb1cf69908b876c64055c720f3be9b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipLoginUnlinkInput = {
  userId: string;
};
export type UserActionsUnmakeVipMutation$variables = {
  input: VipLoginUnlinkInput;
};
export type UserActionsUnmakeVipMutation$data = {
  readonly vipLoginUnlink: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsUnmakeVipMutation = {
  response: UserActionsUnmakeVipMutation$data;
  variables: UserActionsUnmakeVipMutation$variables;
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
    "concreteType": "VipLoginUnlinkPayload",
    "kind": "LinkedField",
    "name": "vipLoginUnlink",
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
    "name": "UserActionsUnmakeVipMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsUnmakeVipMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "92626c6acde8be78bcf0a4c008043b4d",
    "id": null,
    "metadata": {},
    "name": "UserActionsUnmakeVipMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsUnmakeVipMutation(\n  $input: VipLoginUnlinkInput!\n) {\n  vipLoginUnlink(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "98bd7d09537b0d52d7faf9fa53148159";

export default node;
