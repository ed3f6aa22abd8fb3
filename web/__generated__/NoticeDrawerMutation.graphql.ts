/**
 * @generated SignedSource<<8ef2839f8a267b81f87b1119cce5e877>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type TakedownParty = "HOST" | "REGISTRAR";
export type TakedownNoticeSendInput = {
  body: string;
  id: string;
  party: TakedownParty;
  recipient: string;
  subject: string;
};
export type NoticeDrawerMutation$variables = {
  input: TakedownNoticeSendInput;
};
export type NoticeDrawerMutation$data = {
  readonly takedownNoticeSend: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NoticeDrawerMutation = {
  response: NoticeDrawerMutation$data;
  variables: NoticeDrawerMutation$variables;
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
    "concreteType": "TakedownNoticePayload",
    "kind": "LinkedField",
    "name": "takedownNoticeSend",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "NoticeDrawerMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NoticeDrawerMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "509e9ac2d839b994704a5a2674b584b9",
    "id": null,
    "metadata": {},
    "name": "NoticeDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation NoticeDrawerMutation(\n  $input: TakedownNoticeSendInput!\n) {\n  takedownNoticeSend(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "6e462567208e1ce588cb00c3cdf91ffe";

export default node;
